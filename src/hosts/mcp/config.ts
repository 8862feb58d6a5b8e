/** The usual `mcpServers` file, and the command line that stands for one entry of it. */
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { createScanner, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import * as z from 'zod';
import { WeirError } from '../../core/errors.js';
import type { ServerEntry } from './link.js';
