export { TokenSaveError } from "../tokensave/errors.ts";
