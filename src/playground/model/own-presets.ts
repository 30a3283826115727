export async function loadOwnPresets(): Promise<void> {}
