export interface LocalStorageItem {
  read: () => string | undefined;
  write: (value: string | undefined) => void;
}

/** One localStorage entry. If the browser blocks storage, the value is kept in memory until the page unloads. */
export function localStorageItem(key: string): LocalStorageItem {
  let fallback: string | undefined;
  return {
    read() {
      try {
        return localStorage.getItem(key) ?? fallback;
      } catch {
        return fallback;
      }
    },
    write(value) {
      try {
        if (value === undefined) localStorage.removeItem(key);
        else localStorage.setItem(key, value);
      } catch {
        fallback = value;
      }
    },
  };
}
