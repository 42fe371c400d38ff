import { createHash } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";

/** A WebSocket (RFC 6455) for text. Unlike an event stream, it uses none of a browser's six connections per host. */
export interface Socket {
  send(text: string): void;
  onMessage?: (text: string) => void;
  onClose?: () => void;
}

const HANDSHAKE_SUFFIX = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
const [FINAL, TEXT, CLOSE] = [0x80, 1, 8];

function frame(opcode: number, payload: Buffer): Buffer {
  const { length } = payload;
  if (length < 126) return Buffer.concat([Buffer.from([FINAL | opcode, length]), payload]);
  const header = Buffer.alloc(length < 65_536 ? 4 : 10);
  header.set([FINAL | opcode, length < 65_536 ? 126 : 127]);
  if (length < 65_536) header.writeUInt16BE(length, 2);
  else header.writeBigUInt64BE(BigInt(length), 2);
  return Buffer.concat([header, payload]);
}

/** The first frame in the buffer, once all of it is there. A browser's frames are always masked. */
function readFrame(buffer: Buffer): { head: number; payload: Uint8Array; end: number } | undefined {
  if (buffer.length < 6) return undefined;
  const short = buffer.readUInt8(1) & 0x7f;
  const start = short === 127 ? 14 : short === 126 ? 8 : 6;
  if (buffer.length < start) return undefined;
  const end =
    start + (short === 127 ? Number(buffer.readBigUInt64BE(2)) : short === 126 ? buffer.readUInt16BE(2) : short);
  if (buffer.length < end) return undefined;
  const payload = buffer.subarray(start, end).map((byte, index) => byte ^ buffer.readUInt8(start - 4 + (index % 4)));
  return { head: buffer.readUInt8(0), payload, end };
}

export function acceptSocket(request: IncomingMessage, stream: Duplex): Socket {
  const accept = createHash("sha1")
    .update(`${request.headers["sec-websocket-key"]}${HANDSHAKE_SUFFIX}`)
    .digest("base64");
  stream.write(
    `HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`,
  );
  const socket: Socket = {
    send(text): void {
      if (stream.writable) stream.write(frame(TEXT, Buffer.from(text)));
    },
  };
  const fragments: Uint8Array[] = [];
  let buffer = Buffer.alloc(0);
  stream.on("data", (chunk: Buffer) => {
    buffer = Buffer.concat([buffer, chunk]);
    for (let next = readFrame(buffer); next; next = readFrame(buffer)) {
      buffer = buffer.subarray(next.end);
      const opcode = next.head & 0x0f;
      if (opcode === CLOSE) stream.end(frame(CLOSE, Buffer.alloc(0)));
      if (opcode > TEXT) continue;
      fragments.push(next.payload);
      if (next.head & FINAL) socket.onMessage?.(Buffer.concat(fragments.splice(0)).toString());
    }
  });
  stream.on("end", () => stream.destroy());
  stream.on("close", () => socket.onClose?.());
  return socket;
}
