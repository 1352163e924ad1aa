import type { ReactNode } from 'react';

/** A page's heading, which also names its tab. */
export function Title({ children }: { children: string }): ReactNode {
  return (
    <>
      <title>{`${children} · Nemo`}</title>
      <h1>{children}</h1>
    </>
  );
}

/** A page with a single panel: an icon, a title and its content. */
export function SimplePage({
  title,
  icon,
  children,
}: {
  title: string;
  icon: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="sheet panel">
      {icon}
      <Title>{title}</Title>
      {children}
    </section>
  );
}
