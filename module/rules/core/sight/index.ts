export { follow } from "./follow";
export * from "./lighting";
export { presenceOf } from "./presence";
