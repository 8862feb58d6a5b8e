import protobuf from 'protobufjs';
import { printable } from '../../text/printable.js';
import { badRequest } from '../http/refusal.js';

/** The fields of OTLP's messages that Weir uses, under their numbers in the protocol. Others are skipped. */
const SCHEMA = `syntax = "proto3";
message Request { repeated ResourceSpans resource_spans = 1; }
message ResourceSpans { Resource resource = 1; repeated ScopeSpans scope_spans = 2; }
message Resource { repeated KeyValue attributes = 1; }
message ScopeSpans { repeated Span spans = 2; }
message Span {
  bytes trace_id = 1; bytes span_id = 2; bytes parent_span_id = 4; string name = 5; int32 kind = 6;
  fixed64 start_time_unix_nano = 7; fixed64 end_time_unix_nano = 8;
  repeated KeyValue attributes = 9; repeated Event events = 11; Status status = 15;
}
message Event { fixed64 time_unix_nano = 1; string name = 2; repeated KeyValue attributes = 3; }
message Status { string message = 2; int32 code = 3; }
message KeyValue { string key = 1; AnyValue value = 2; }
message AnyValue {
  oneof value {
    string string_value = 1; bool bool_value = 2; int64 int_value = 3; double double_value = 4;
    ArrayValue array_value = 5; KeyValueList kvlist_value = 6; bytes bytes_value = 7;
  }
}
message ArrayValue { repeated AnyValue values = 1; }
message KeyValueList { repeated KeyValue values = 1; }
message Response { PartialSuccess partial_success = 1; }
message PartialSuccess { int64 rejected_spans = 1; string error_message = 2; }
message RpcStatus { int32 code = 1; string message = 2; }`;

const { root } = protobuf.parse(SCHEMA);
const Request = root.lookupType('Request');
const ID_FIELDS = ['traceId', 'spanId', 'parentSpanId'];

interface Decoded {
  resourceSpans?: { scopeSpans?: { spans?: Record<string, unknown>[] }[] }[];
}

function nestedIn(
  type: protobuf.Type,
  reader: protobuf.Reader,
  end: number,
  visit: (type: protobuf.Type) => void,
): void {
  while (reader.pos < end) {
    const tag = reader.uint32();
    const inner = type.fieldsById[tag >>> 3]?.resolve().resolvedType;
    if (inner instanceof protobuf.Type && (tag & 7) === 2) {
      visit(inner);
      const length = reader.uint32();
      nestedIn(inner, reader, reader.pos + length, visit);
    } else reader.skipType(tag & 7);
  }
}

/** Counts spans and other messages without making them: two bytes of input can cost a hundred once decoded. */
export function countProtobuf(bytes: Uint8Array): { spans: number; messages: number } {
  const counts = { spans: 0, messages: 0 };
  try {
    nestedIn(Request, protobuf.Reader.create(bytes), bytes.length, ({ name }) => {
      counts.messages++;
      counts.spans += Number(name === 'Span');
    });
  } catch {
    // Decoding says what is wrong.
  }
  return counts;
}

/** A protobuf export request as its JSON form would have been, so that one translation serves both. */
export function decodeProtobufTraces(bytes: Uint8Array): Record<string, unknown> {
  let request: Decoded;
  try {
    request = Request.toObject(Request.decode(bytes), { longs: String, bytes: String });
  } catch (error) {
    const message = `the body is not an OTLP trace request: ${printable((error as Error).message, 100)}`;
    throw badRequest(message, 'Send an ExportTraceServiceRequest, or JSON as application/json.');
  }
  const resourceSpans = request.resourceSpans ?? [];
  for (const span of resourceSpans.flatMap(({ scopeSpans = [] }) => scopeSpans.flatMap(({ spans = [] }) => spans))) {
    // OTLP's JSON writes ids in hexadecimal, unlike other bytes.
    for (const field of ID_FIELDS)
      if (typeof span[field] === 'string') span[field] = Buffer.from(span[field], 'base64').toString('hex');
  }
  return { resourceSpans };
}

/** One of OTLP's answers, from its JSON form. */
export function encodeProtobuf(name: 'Response' | 'RpcStatus', answer: object): Uint8Array<ArrayBuffer> {
  const type = root.lookupType(name);
  return new Uint8Array(type.encode(type.fromObject(answer)).finish());
}
