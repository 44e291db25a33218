import { calisthenics } from "./calisthenics.js";
import { importDirection } from "./import-direction.js";

export default {
  meta: { name: "edgesweeper" },
  rules: { ...calisthenics, "import-direction": importDirection },
};
