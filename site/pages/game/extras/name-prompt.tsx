import { useState } from "preact/hooks";
import { settings } from "../../../store/settings";
import { Button } from "../../../ui/button";
import { NameField } from "../../../ui/name-field";
import { extrasText } from "./text";

/** For a friend who joins without a name. Playing does not wait for it. */
export function NamePrompt() {
  const [isAsking, setAsking] = useState(settings.peek().name === "");
  if (!isAsking) return null;

  function done(event?: Event) {
    event?.preventDefault();
    setAsking(false);
  }

  return (
    <form class="bar offer name-prompt" aria-label={extrasText().whoAreYou} onSubmit={done}>
      <NameField />
      <Button look="primary" onClick={done}>
        {settings.value.name ? extrasText().nameDone : extrasText().noName}
      </Button>
    </form>
  );
}
