export const formatGb = (bytes: number): string => `${(bytes / 1e9).toFixed(1)} GB`;
