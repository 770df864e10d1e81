/** Installs the locked packages unless they are all here. Plain JavaScript, because nothing else may be installed yet. */

import { spawnSync } from 'node:child_process'
import process from 'node:process'

const npm = (args, stdio) => spawnSync(`npm ${args} --include=dev`, { shell: true, stdio }).status

if (npm('ls', 'ignore') !== 0) process.exitCode = npm('ci --ignore-scripts', 'inherit') ?? 1
