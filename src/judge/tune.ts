export const E: Record<string, number> = Object.fromEntries(Object.entries(process.env).map(([k, v]) => [k, Number(v)]));
export const T = (name: string, value: number): number => E[name] ?? value;
