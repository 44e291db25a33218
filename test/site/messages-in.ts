import { catalogueOf } from "../../site/build/messages";
import { messagesOf } from "../../site/text/catalogue";

export const messagesIn = (language) => messagesOf(catalogueOf(language));

export const english = messagesIn("en");
