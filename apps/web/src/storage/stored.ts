export interface Stored {
  read: () => string | undefined;
  write: (value: string | undefined) => void;
}

/** A value that outlives the page, or just lasts as long as it where the browser forbids storage. */
export function stored(key: string): Stored {
  let held: string | undefined;
  return {
    read() {
      try {
        return localStorage.getItem(key) ?? held;
      } catch {
        return held;
      }
    },
    write(value) {
      try {
        if (value === undefined) localStorage.removeItem(key);
        else localStorage.setItem(key, value);
      } catch {
        held = value;
      }
    },
  };
}
