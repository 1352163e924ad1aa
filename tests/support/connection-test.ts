import { calling, Raw, type Asked } from './model.ts';

/** A script that passes the connection test. */
export function passingTheTest({ step, said, tools, results, text }: Asked): unknown {
  if (step === 'ready') return { ready: true };
  if (tools.includes('read_file')) return results[0] ?? calling(['read_file', { path: 'order.md' }]);
  if (said.startsWith('Order number')) return new Raw({ content: text.split('\n')[0] });
  return { text: ['Monday, ', 'Tuesday'] };
}
