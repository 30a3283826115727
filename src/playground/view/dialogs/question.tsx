import type { VNode } from 'preact';
import type { Question } from '../../model/question.ts';
import { Modal } from './modal.tsx';

export function QuestionDialog({ title, hint, answers, answer }: Question & { answer(value?: unknown): void }): VNode {
  return (
    <Modal title={title} name="question" onClose={answer}>
      <p class="hint">{hint}</p>
      {answers.map(({ value, title: words, about }) => (
        <button type="button" class="choice" key={words} onClick={() => answer(value)}>
          {words} <small>{about}</small>
        </button>
      ))}
    </Modal>
  );
}
