import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Store } from "../client/store";
import { commonText } from "../text";
import { useStore } from "./hooks";
import { notify } from "./notices";

export const notifyLoadFailed = (): void => notify(commonText().loadFailed);

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = new Store<FunctionComponent<Props> | null>(null);
  return function Lazy(props) {
    const Component = useStore(loaded);
    useLayoutEffect(() => {
      if (!Component) load().then((found) => loaded.set(found), notifyLoadFailed);
    }, []);
    return Component && <Component {...props} />;
  };
}
