import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Live } from "../live.js";

interface Parent {
  readonly children?: ComponentChildren;
}

/** Takes the focus as it appears, as a page that has loaded would. */
export function Heading({ title, children }: Parent & { readonly title: string }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · Tusker`;
    if (!document.activeElement?.closest(".top")) heading.current?.focus();
  }, [title]);
  return (
    <div class="heading">
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </div>
  );
}

export function Card({
  title,
  aside,
  children,
}: Parent & { readonly title: string; readonly aside?: ComponentChildren }): VNode {
  return (
    <section class="card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

export function Notice({ tone, children }: Parent & { readonly tone: "bad" | "warn" | "info" }): VNode {
  return (
    <p class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      {children}
    </p>
  );
}

export function Empty({ children }: Parent): VNode {
  return <p class="empty">{children}</p>;
}

export function Loaded<Data>({
  live,
  children,
}: {
  readonly live: Live<Data>;
  readonly children: (data: Data) => ComponentChildren;
}): VNode {
  const { data, error } = live;
  return (
    <>
      {error && <Notice tone="bad">{error}</Notice>}
      {data === undefined ? !error && <Empty>Loading…</Empty> : children(data)}
    </>
  );
}

/** Leaves out the facts that are empty. */
export function Facts({ of }: { readonly of: Readonly<Record<string, ComponentChildren>> }): VNode {
  return (
    <dl class="facts">
      {Object.entries(of).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Text({ label, children }: { readonly label: string; readonly children: string }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be in reach of the keyboard.
    <section class="text" aria-label={label} tabIndex={0}>
      <pre>{children}</pre>
    </section>
  );
}
