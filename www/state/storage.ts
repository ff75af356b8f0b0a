// What the page keeps between visits. Each item is JSON: { version, data }.

const PREFIX = "ellboard.";

/** Session storage belongs to one tab, and outlives only a reload. */
type Area = "localStorage" | "sessionStorage";

/** Nothing, where storage is refused, damaged or of another version. Check what comes back. */
export function load(key: string, version: number, area: Area = "localStorage"): unknown {
  try {
    const item = JSON.parse(globalThis[area].getItem(PREFIX + key) ?? "null");
    return item?.version === version ? item.data : undefined;
  } catch {
    return undefined;
  }
}

/** Whether it was stored. */
export function store(
  key: string,
  version: number,
  data: unknown,
  area: Area = "localStorage",
): boolean {
  try {
    globalThis[area].setItem(PREFIX + key, JSON.stringify({ version, data }));
    return true;
  } catch {
    return false;
  }
}

export function forget(key: string): void {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Where storage is refused, there is nothing to forget.
  }
}

/** The keys of the stored items that begin in a certain way. */
export function keysFrom(beginning: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + beginning))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
