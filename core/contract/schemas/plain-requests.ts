import { fields, name, wholeNumber } from "./fields";

export const nothing = fields({}).meta({ id: "Nothing" });

export const naming = fields({ name }).meta({ id: "Naming" });

export const pageQuery = fields({ after: wholeNumber(0).default(0) });
