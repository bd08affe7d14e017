export { findRoot, findWorkTree, INDEX_DIRECTORY, isWorkTree } from "../tokensave/project.ts";
