import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const KEY = "tusker-theme";

export function ThemeSwitch(): VNode {
  const [theme, setTheme] = useState(localStorage.getItem(KEY) ?? "system");
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    localStorage.setItem(KEY, theme);
  }, [theme]);
  return (
    <select
      class="quiet"
      aria-label="Theme"
      value={theme}
      onChange={({ currentTarget }) => setTheme(currentTarget.value)}
    >
      <option value="system">System theme</option>
      <option value="light">Light</option>
      <option value="dark">Dark</option>
    </select>
  );
}
