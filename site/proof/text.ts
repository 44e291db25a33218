import { section } from "../text/catalogue";

export const proofText = section("proof");
