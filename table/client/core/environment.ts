const address = new URLSearchParams(globalThis.location?.search);

export const generation: 13 | 14 = address.get("generation") === "14" ? 14 : 13;
export const latency = Number(address.get("latency"));
export const release = { generation, build: generation === 13 ? 347 : 365 };
export const version = `${generation}.${release.build}`;
