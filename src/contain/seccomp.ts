/** A seccomp filter for the ways out that no namespace closes: the kernel's keyrings, and a virtual machine's host. */

/** From the kernel's `audit.h` and system call tables. `keyrings`: `add_key`, `request_key` and `keyctl`. */
const ARCHITECTURES: Record<string, { audit: number; socket: number; keyrings: number[] }> = {
  x64: { audit: 0xc000003e, socket: 41, keyrings: [248, 249, 250] },
  arm64: { audit: 0xc00000b7, socket: 198, keyrings: [217, 218, 219] },
};
/** It opens sockets without calling `socket`. */
const IO_URING_SETUP = 425;
const X32_CALLS = 0x40000000;
const AF_VSOCK = 40;

const [LOAD, IF_EQUAL, IF_AT_LEAST, RETURN] = [0x20, 0x15, 0x35, 0x06];
const [CALL, ARCHITECTURE, FIRST_ARGUMENT] = [0, 4, 16];
const [ALLOW, ENOSYS] = [0x7fff0000, 0x50000 | 38];

type Instruction = [code: number, value: number, skipIfTrue?: number, skipIfFalse?: number];

/** Classic BPF, as `bwrap --seccomp` reads it. `undefined` on a processor that it is not written for. */
export function seccompFilter(): Buffer | undefined {
  const numbers = ARCHITECTURES[process.arch];
  if (!numbers) return undefined;
  const refuse: Instruction = [RETURN, ENOSYS];
  const program: Instruction[] = [
    [LOAD, ARCHITECTURE],
    [IF_EQUAL, numbers.audit, 1, 0],
    refuse,
    [LOAD, CALL],
    [IF_AT_LEAST, X32_CALLS, 0, 1],
    refuse,
    ...[...numbers.keyrings, IO_URING_SETUP].flatMap((call): Instruction[] => [[IF_EQUAL, call, 0, 1], refuse]),
    [IF_EQUAL, numbers.socket, 0, 3],
    [LOAD, FIRST_ARGUMENT],
    [IF_EQUAL, AF_VSOCK, 0, 1],
    refuse,
    [RETURN, ALLOW],
  ];
  const bytes = Buffer.alloc(program.length * 8);
  for (const [index, [code, value, skipIfTrue = 0, skipIfFalse = 0]] of program.entries()) {
    bytes.writeUInt16LE(code, index * 8);
    bytes.set([skipIfTrue, skipIfFalse], index * 8 + 2);
    bytes.writeUInt32LE(value, index * 8 + 4);
  }
  return bytes;
}
