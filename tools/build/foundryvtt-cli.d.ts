declare module "@foundryvtt/foundryvtt-cli" {
  interface Options {
    /** Returning false leaves the document out. */
    transformEntry?(document: Record<string, unknown>): false | void | Promise<false>;
  }
  export function compilePack(sources: string, database: string, options?: Options): Promise<void>;
  export function extractPack(database: string, sources: string, options?: Options): Promise<void>;
}
