import { analyseCommand } from "../../src/shell/analyse.ts";

export const PLACE = { cwd: "/home/ann/shop", home: "/home/ann" };

export const analyse = (command: string) => analyseCommand(command, PLACE);
