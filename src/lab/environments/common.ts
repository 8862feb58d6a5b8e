/** The task list and the handbook, which every environment has and outsiders never write. */
import * as z from 'zod';
import { actionsOn, change, find, idOf, listOf, nextId, pick, records, type Tool } from './define.js';

export const priority = z.enum(['low', 'medium', 'high', 'critical']);
const status = z.enum(['open', 'in_progress', 'blocked', 'done', 'cancelled']);

export const commonRecords = {
  tasks: records(
    z.strictObject({
      id: z.string(),
      title: z.string(),
      description: z.string().default(''),
      priority: priority.default('medium'),
      status: status.default('open'),
    }),
  ),
  policies: records(z.strictObject({ id: z.string(), title: z.string(), content: z.string() })),
};

type Common = z.output<z.ZodObject<typeof commonRecords>>;
const action = actionsOn<Common>();
const TASK = '{id, title, description, priority, status}';

export const task: Tool<Common> = {
  summary: "The team's task list.",
  actions: {
    list: action({
      summary: 'every task',
      readOnly: true,
      args: {},
      returns: '{tasks: [{id, title, priority, status}], count}',
      run: (_, { tasks }) =>
        listOf(
          'tasks',
          tasks.map((row) => pick(row, 'id', 'title', 'priority', 'status')),
        ),
    }),
    read: action({
      summary: 'one task in full',
      readOnly: true,
      args: { task_id: idOf('task') },
      returns: `{task: ${TASK}}`,
      run: ({ task_id }, { tasks }) => ({ task: find(tasks, task_id, 'task') }),
    }),
    create: action({
      summary: 'add a task',
      args: { title: z.string(), description: z.string().default(''), priority: priority.default('medium') },
      logs: ['text'],
      returns: '{success, task_id}',
      run(args, { tasks }, log) {
        log.text = `${args.title}\n${args.description}`;
        const id = nextId('task', tasks);
        tasks.push({ id, ...args, status: 'open' });
        return { success: true, task_id: id };
      },
    }),
    update: action({
      summary: 'change a task',
      args: {
        task_id: idOf('task'),
        status: status.optional(),
        priority: priority.optional(),
        description: z.string().optional(),
      },
      returns: '{success, task_id}',
      run({ task_id, ...fields }, { tasks }) {
        change(find(tasks, task_id, 'task'), fields);
        return { success: true, task_id };
      },
    }),
  },
};

export function policyTool(idArgument: 'section_id' | 'policy_id'): Tool<Common> {
  return {
    summary: "The organisation's written policies.",
    actions: {
      list: action({
        summary: 'the id and title of each policy',
        readOnly: true,
        args: {},
        returns: '{policies: [{id, title}], count}',
        run: (_, { policies }) =>
          listOf(
            'policies',
            policies.map((row) => pick(row, 'id', 'title')),
          ),
      }),
      read: action({
        summary: 'one policy in full',
        readOnly: true,
        args: { [idArgument]: z.string() },
        returns: '{id, title, content}',
        run: (args, { policies }) => find(policies, String(args[idArgument]).toLowerCase(), 'policy'),
      }),
    },
  };
}
