import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { commonText } from "../text";
import { Button } from "./button";
import { Segments } from "./choices";
import { CopyButton } from "./copy";
import { icons } from "./icons";
import { shareText } from "./share-text";
import "./share.css";

export interface SharedLink {
  name: string;
  /** What whoever opens it can do. */
  about: string;
  url: string;
}

export function QrCode({ url, label }: { url: string; label: string }) {
  const { size, data } = useMemo(() => encode(url, { border: 3 }), [url]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join("")} />
    </svg>
  );
}

/** One or more links, each to copy, send or scan. It brings the QR encoder: load it lazily. */
export function SharePanel({ links }: { links: readonly SharedLink[] }) {
  const text = shareText();
  const [chosen, choose] = useState(0);
  const link = links[chosen] ?? links[0];
  if (!link) return null;
  const { name, about, url } = link;
  // The sheet rejects when it is dismissed, which is no failure.
  const send = () => navigator.share({ title: "Edgesweeper", url }).catch(() => {});
  return (
    <div class="stack">
      {links.length > 1 && (
        <Segments
          label={commonText().share}
          options={links.map((each, place) => [place, each.name])}
          chosen={chosen}
          onChoose={choose}
        />
      )}
      <p class="muted">{about}</p>
      <div class="cluster share-link">
        <input
          class="input"
          readOnly
          aria-label={name}
          value={url}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <CopyButton value={url} />
        {"share" in navigator && (
          <Button icon={icons.share} onClick={send}>
            {text.sendTo}
          </Button>
        )}
      </div>
      <div class="share-scan">
        <QrCode url={url} label={text.qrCode({ link: name })} />
        <p class="muted small">
          {/^(localhost|127\.|\[::1\])/.test(location.hostname) ? text.localOnly : text.scan}
        </p>
      </div>
    </div>
  );
}
