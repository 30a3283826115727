export const AnchorMarks = (): null => null;
export const AnchorOptions = (): null => null;
