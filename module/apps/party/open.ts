export const openParty = async (): Promise<void> => (await import("./window")).showParty();
