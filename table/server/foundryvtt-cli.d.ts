declare module "@foundryvtt/foundryvtt-cli" {
  export function extractPack(
    source: string,
    destination: string,
    options: { transformEntry(entry: object): Promise<false | void> },
  ): Promise<void>;
}
