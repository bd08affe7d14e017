export { commandsIn, parseShell } from "../shell/syntax.ts";
