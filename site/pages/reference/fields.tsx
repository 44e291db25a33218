import { Fragment, type ComponentChild } from "preact";
import { choicesOf, nameIn, type Schema } from "./openapi";
import { referenceText } from "./text";

/** A description from the document, with its `code` set as code. */
export function Prose({ text }: { text: string }) {
  const parts = text.split("`");
  return (
    <span lang="en">{parts.map((part, place) => (place % 2 ? <code>{part}</code> : part))}</span>
  );
}

const joined = (parts: ComponentChild[], by: string) =>
  parts.map((part, place) => [place > 0 && by, part]);

/** A schema's type, much as TypeScript would write it. */
export function typeOf(schema: Schema): ComponentChild {
  const { $ref, type = "any", items, prefixItems, properties, minimum, maximum } = schema;
  if ($ref) return <a href={`#shape-${nameIn($ref)}`}>{nameIn($ref)}</a>;
  const values = schema.enum ?? ("const" in schema ? [schema.const] : undefined);
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  const choices = choicesOf(schema);
  if (choices) return joined(choices.map(typeOf), " | ");
  if (prefixItems) return ["[", joined(prefixItems.map(typeOf), ", "), "]"];
  if (items) return choicesOf(items) ? ["(", typeOf(items), ")[]"] : [typeOf(items), "[]"];
  if (properties) {
    const fields = Object.entries(properties).map(([name, field]) => [name, ": ", typeOf(field)]);
    return ["{ ", joined(fields, ", "), " }"];
  }
  const isBounded = minimum !== undefined && (maximum ?? Infinity) < Number.MAX_SAFE_INTEGER;
  return [type].flat().join(" | ") + (isBounded ? ` ${minimum}–${maximum}` : "");
}

/** An object's fields; for a choice of shapes, those of each. `sent` marks what a request needs. */
export function Fields({ schema, sent }: { schema: Schema; sent?: boolean }) {
  const text = referenceText();
  const choices = choicesOf(schema);
  if (choices) {
    return choices.map((choice, place) => (
      <Fragment key={place}>
        {place > 0 && <p class="muted small">{text.or}</p>}
        <Fields schema={choice} sent={sent} />
      </Fragment>
    ));
  }
  if (!schema.properties) return <p class="field-type">{typeOf(schema)}</p>;
  return (
    <dl class="fields">
      {Object.entries(schema.properties).map(([name, field]) => (
        <div key={name}>
          <dt>
            <code>{name}</code>
            {sent && schema.required?.includes(name) && <small>{text.required}</small>}
          </dt>
          <dd>
            <p class="field-type">
              {typeOf(field)}
              {"default" in field && ` = ${JSON.stringify(field.default)}`}
            </p>
            {field.description && <Prose text={field.description} />}
          </dd>
        </div>
      ))}
    </dl>
  );
}
