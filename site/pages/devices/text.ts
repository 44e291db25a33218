import { section } from "../../text/catalogue";

export const devicesText = section("devices");
