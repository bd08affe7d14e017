export type { Answer } from "../tokensave/queries.ts";
