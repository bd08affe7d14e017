export type { Client } from "../freshness/client.ts";
