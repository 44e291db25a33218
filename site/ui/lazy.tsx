import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { commonText } from "../text";
import { Button } from "./button";
import { useWindowEvent } from "./hooks";
import { notifyLoadFailed } from "./notices";

interface MayClose {
  /** A dialog that cannot be loaded closes, so that its button works again. */
  onClose?(): void;
}

/** A component whose code is fetched when it is first shown. A failed load can be tried again. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  return function Lazy(props: Props & MayClose) {
    const Component = loaded.value;
    const [hasFailed, setFailed] = useState(false);

    async function attempt() {
      setFailed(false);
      try {
        loaded.value ??= await load();
      } catch {
        if (!props.onClose) return setFailed(true);
        notifyLoadFailed();
        props.onClose();
      }
    }

    useLayoutEffect(() => void attempt(), []);
    useWindowEvent("online", () => hasFailed && void attempt());
    if (Component) return <Component {...props} />;
    return hasFailed ? (
      <p class="cluster error">
        {commonText().loadFailed} <Button onClick={attempt}>{commonText().retry}</Button>
      </p>
    ) : null;
  };
}
