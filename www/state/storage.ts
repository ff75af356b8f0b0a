// What the page keeps between visits. Each item is JSON: { version, data }.

const PREFIX = "ellboard.";

/** Nothing, where storage is refused, damaged or of another version. Check what comes back. */
export function load(key: string, version: number): unknown {
  try {
    const item = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return item?.version === version ? item.data : undefined;
  } catch {
    return undefined;
  }
}

/** Whether it was stored. */
export function store(key: string, version: number, data: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ version, data }));
    return true;
  } catch {
    return false;
  }
}
