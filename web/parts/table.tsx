import type { ReactNode } from 'react';

export type Column<Row> = [label: string, cell: (row: Row) => ReactNode, kind?: 'figure'];

/** On a narrow screen, each row becomes a card whose cells carry their column's label. */
export function Table<Row>({
  label,
  columns,
  rows,
  empty,
}: {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  empty: string;
}): ReactNode {
  if (rows.length === 0) return <p className="empty">{empty}</p>;
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {columns.map(([name, , kind]) => (
            <th key={name} className={kind}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {columns.map(([name, cell, kind]) => (
              <td key={name} className={kind} data-label={name}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
