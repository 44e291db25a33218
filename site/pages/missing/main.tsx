import { NotFound } from "../../ui/dead-end";
import { mount } from "../../ui/shell";

mount(() => <NotFound what="page" />);
