/** `init` writes the first. */
export const BUILD_FILES = ['emberglass.yaml', 'emberglass.yml'];
