export * from "./container-fields.ts";
export { DataField } from "./field.ts";
export * from "./value-fields.ts";
