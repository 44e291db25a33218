import { CopyButton } from "../../ui/copy";
import { Fields, Prose, typeOf } from "./fields";
import type { Message, Parameter, Route, Schema } from "./openapi";
import { layOut } from "./samples";
import { referenceText } from "./text";

/** It takes the focus, so that the keyboard can scroll it. */
export function Code({ text }: { text: string }) {
  return <pre tabIndex={0}>{text}</pre>;
}

export function Method({ route }: { route: Route }) {
  const method = route.status === "101" ? "WS" : route.method;
  return <span class={`method ${method.toLowerCase()}`}>{method}</span>;
}

const asObject = (query: Parameter[]): Schema => ({
  properties: Object.fromEntries(
    query.map(({ name, schema, description }) => [name, { description, ...schema }]),
  ),
  required: query.filter(({ required }) => required).map(({ name }) => name),
});

const hasFields = ({ properties }: Schema) => !properties || Object.keys(properties).length > 0;

function Messages({ messages }: { messages: Message[] }) {
  const text = referenceText();
  return (
    <dl class="fields messages">
      {messages.map(({ from, shape, description }) => (
        <div key={shape}>
          <dt>{text.from[from]}</dt>
          <dd>
            <p class="field-type">{shape}</p>
            <Prose text={description} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Facts({ route }: { route: Route }) {
  const text = referenceText();
  return (
    <div class="stack">
      {route.description && (
        <p>
          <Prose text={route.description} />
        </p>
      )}
      {route.query.length > 0 && (
        <>
          <h4>{text.query}</h4>
          <Fields schema={asObject(route.query)} sent />
        </>
      )}
      {route.body?.schema && hasFields(route.body.schema) && (
        <>
          <h4>{text.body}</h4>
          <Fields schema={route.body.schema} sent />
        </>
      )}
      {route.messages.length > 0 && (
        <>
          <h4>{text.messages}</h4>
          <Messages messages={route.messages} />
        </>
      )}
      <h4>{text.problems}</h4>
      <p class="cluster">
        {route.problems.map((code) => (
          <a key={code} class="problem-link" href={`#problem-${code}`}>
            {code}
          </a>
        ))}
      </p>
    </div>
  );
}

interface CardProps {
  route: Route;
  /** Its example. */
  request: string;
}

function Samples({ route, request }: CardProps) {
  const text = referenceText();
  const answer = route.answer?.example;
  return (
    <div class="samples">
      <div class="sample-head">
        <h4>{text.example}</h4>
        <CopyButton value={request} />
      </div>
      <Code text={request} />
      <div class="sample-head">
        <h4>{text.answer({ status: route.status })}</h4>
        {route.answer?.schema?.$ref && <p class="field-type">{typeOf(route.answer.schema)}</p>}
      </div>
      {answer !== undefined && <Code text={layOut(answer)} />}
    </div>
  );
}

export function RouteCard({ route, request }: CardProps) {
  const text = referenceText();
  return (
    <article id={route.id} class="card route">
      <header class="stack">
        <h3 lang="en">{route.summary}</h3>
        <p class="cluster">
          <Method route={route} />
          <code>{route.path}</code>
          {route.takesKey && (
            <span class="key-note">{route.needsKey ? text.needsKey : text.takesKey}</span>
          )}
        </p>
      </header>
      <Facts route={route} />
      <Samples route={route} request={request} />
    </article>
  );
}
