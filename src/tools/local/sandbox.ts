import { existsSync, realpathSync } from 'node:fs';
import { delimiter, isAbsolute, join, relative, sep } from 'node:path';

/** The system's own sandbox. It gives a command the folder, a scratch folder and the system's programs, and no network. */
export interface Sandbox {
  program: string;
  /** The command follows these. */
  args: string[];
  /** The scratch folder, as the command sees it. */
  temporary: string;
}

/** Of `/etc`, only what programs need to start: the rest can hold secrets. */
const LINUX_SYSTEM = [
  ...'usr bin sbin lib lib32 lib64 nix/store run/current-system'.split(' ').map((name) => `/${name}`),
  ...'alternatives ld.so.cache localtime passwd group fonts libreoffice'.split(' ').map((name) => `/etc/${name}`),
];

/** The last rule that matches wins. Paths come as parameters, so that no folder's name is read as a rule. */
const MAC_PROFILE = `(version 1)
(deny default)
(allow process-exec process-fork sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom") (literal "/dev/zero")
  (subpath "/bin") (subpath "/sbin") (subpath "/usr") (subpath "/opt/homebrew")
  (subpath "/System/Library") (subpath "/System/Cryptexes") (subpath "/System/Volumes/Preboot/Cryptexes")
  (subpath "/Library/Apple") (subpath "/Library/Developer/CommandLineTools")
  (subpath "/private/var/db/dyld") (subpath "/private/var/db/timezone") (subpath "/private/var/select"))
(deny file-read* (subpath "/usr/local/etc") (subpath "/usr/local/var")
  (subpath "/opt/homebrew/etc") (subpath "/opt/homebrew/var"))
(allow file-read* file-write* (literal "/dev/null") (subpath "/dev/fd")
  (subpath (param "FOLDER")) (subpath (param "SCRATCH")))`;

/** Null where the system has none. Both paths are real ones. */
export function sandboxFor(root: string, scratch: string): Sandbox | null {
  if (process.platform === 'darwin') {
    const args = ['-D', `FOLDER=${root}`, '-D', `SCRATCH=${scratch}`, '-p', MAC_PROFILE];
    return { program: '/usr/bin/sandbox-exec', args, temporary: scratch };
  }
  const program = process.platform === 'linux' && bubblewrapOutside(root);
  if (!program) return null;
  const args = [
    ['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
    ...LINUX_SYSTEM.map((path) => ['--ro-bind-try', path, path]),
    ['--proc', '/proc', '--dev', '/dev', '--bind', scratch, '/tmp'],
    ['--bind', root, root, '--chdir', root, '--remount-ro', '/', '--'],
  ];
  return { program, args: args.flat(), temporary: '/tmp' };
}

/** A `bwrap` in the folder does not count, since a command could have put it there. */
function bubblewrapOutside(root: string): string | undefined {
  const isOutside = (path: string): boolean => relative(root, path).split(sep)[0] === '..';
  return (process.env['PATH'] ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && existsSync(join(folder, 'bwrap')))
    .filter((folder) => isOutside(folder) && isOutside(realpathSync(folder)))
    .map((folder) => realpathSync(join(folder, 'bwrap')))
    .find(isOutside);
}
