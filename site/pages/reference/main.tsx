import { Fragment } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { api } from "../../browser";
import { LoadFailed } from "../../ui/dead-end";
import { mount, Shell } from "../../ui/shell";
import { Fields, Prose } from "./fields";
import { groupsOf, type OpenApi, routesOf } from "./openapi";
import "./reference.css";
import { Code, Method, RouteCard } from "./route";
import { layOut, requestFor } from "./samples";
import { referenceText } from "./text";

interface Props {
  openApi: OpenApi;
}

function Contents({ openApi }: Props) {
  const text = referenceText();
  return (
    <nav class="contents" aria-label={text.contents}>
      {groupsOf(routesOf(openApi)).map(([name, routes]) => (
        <div key={name} lang="en">
          <strong>{name}</strong>
          {routes.map((route) => (
            <a key={route.id} href={`#${route.id}`}>
              <Method route={route} /> {route.summary}
            </a>
          ))}
        </div>
      ))}
      <div>
        <a href="#problems">
          <strong>{text.problems}</strong>
        </a>
        <a href="#shapes">
          <strong>{text.shapes}</strong>
        </a>
      </div>
    </nav>
  );
}

function Problems({ openApi }: Props) {
  return (
    <div class="tiles">
      {Object.entries(openApi.components.examples).map(([code, { value }]) => (
        <article key={code} id={`problem-${code}`} class="card stack">
          <h3>
            <span class="muted">{value.status}</span> <code>{code}</code>
          </h3>
          <Code text={layOut(value)} />
        </article>
      ))}
    </div>
  );
}

function Shapes({ openApi }: Props) {
  return Object.entries(openApi.components.schemas).map(([name, schema]) => (
    <article key={name} id={`shape-${name}`} class="card stack">
      <h3>{name}</h3>
      {schema.description && <Prose text={schema.description} />}
      <Fields schema={schema} />
    </article>
  ));
}

function Reference({ openApi }: Props) {
  const text = referenceText();
  const all = routesOf(openApi);
  // The browser looked for the address's anchor before there was a page.
  useLayoutEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);
  return (
    <Shell title={text.title} section="reference">
      <div class="reference">
        <header class="stack">
          <h1>{text.title}</h1>
          <p>{openApi.info.description && <Prose text={openApi.info.description} />}</p>
          <p class="muted">
            {text.about} <a href="/api/openapi.json">openapi.json</a>.
          </p>
        </header>
        <Contents openApi={openApi} />
        <div class="stack">
          {groupsOf(all).map(([name, routes]) => (
            <Fragment key={name}>
              <h2 lang="en">{name}</h2>
              {routes.map((route) => (
                <RouteCard
                  key={route.id}
                  route={route}
                  request={requestFor(route, all, location.origin)}
                />
              ))}
            </Fragment>
          ))}
          <h2 id="problems">{text.problems}</h2>
          <Problems openApi={openApi} />
          <h2 id="shapes">{text.shapes}</h2>
          <Shapes openApi={openApi} />
        </div>
      </div>
    </Shell>
  );
}

const answer = await api.describeApi<OpenApi>();
mount(() =>
  answer.ok ? (
    <Reference openApi={answer.value} />
  ) : (
    <LoadFailed what="page" problem={answer.refusal} />
  ),
);
