package worker

import (
	"errors"
	"testing"

	"github.com/loshu-lab/loshu/app/internal/browser"
)

// countJob counts up to its input, telling of each number on the way.
var countJob = Define("count", func(t *Task, to int) (int, error) {
	for i := 1; i < to && t.Err() == nil; i++ {
		t.Update(i)
	}
	return to, t.Err()
}).QuickIf(func(to int) bool { return to == 1 })

var copyJob = Define("copy", func(_ *Task, in File) (File, error) { return in, nil })

func expectAnswer(t *testing.T, got Answer[int], status Status, value int) {
	t.Helper()
	if got.Status != status || got.Value != value {
		t.Errorf("got %+v; want status %d and value %d", got, status, value)
	}
}

func TestAnAnswerShowsOnlyForItsInput(t *testing.T) {
	fake := UseFake()
	var q Query[int, int]
	expectAnswer(t, q.For(0), Unasked, 0)
	q.Want(countJob, 5)
	fake.Step()
	expectAnswer(t, q.Want(countJob, 5), Running, 1)
	expectAnswer(t, q.For(2), Unasked, 0)
	expectAnswer(t, q.Want(countJob, 2), Running, 0)
	if running := fake.Running(); len(running) != 1 {
		t.Errorf("these run: %v", running)
	}
	for fake.Step() {
	}
	expectAnswer(t, q.For(2), Done, 2)
	expectAnswer(t, q.For(5), Unasked, 0)
	expectAnswer(t, q.Want(countJob, 1), Done, 1)
}

func TestCancellingAndFailingLastUntilARetry(t *testing.T) {
	fake := UseFake()
	var q Query[int, int]
	for _, c := range []struct {
		stop   func()
		status Status
	}{{q.Cancel, Cancelled}, {func() { fake.Fail(ErrOutOfMemory) }, Failed}} {
		expectAnswer(t, q.Want(countJob, 3), Running, 0)
		fake.Step()
		c.stop()
		expectAnswer(t, q.Want(countJob, 3), c.status, 1)
		if fake.Step() || (c.status == Failed) != errors.Is(q.For(3).Err, ErrOutOfMemory) {
			t.Errorf("after status %d, %v run and the error is %v", c.status, fake.Running(), q.For(3).Err)
		}
		q.Retry()
	}
}

func TestLeavingAPageSparesWhatOutlivesIt(t *testing.T) {
	fake := UseFake()
	var own Query[int, int]
	download := Query[int, int]{Placement: Placement{OutlivesPage: true}}
	own.Want(countJob, 9)
	download.Want(countJob, 2)
	LeavePage()
	for fake.Step() {
	}
	expectAnswer(t, own.For(9), Running, 0)
	expectAnswer(t, download.For(2), Done, 2)
	if fake.Terminations != 1 {
		t.Errorf("the worker was ended %d times", fake.Terminations)
	}
}

func TestALargeInputEndsTheWorker(t *testing.T) {
	for size, want := range map[int]int{largeAttachment: 0, largeAttachment + 1: 1} {
		fake := UseFake()
		var q Query[File, File]
		in := File{Attachment{browser.NewArray(size)}}
		q.Want(copyJob, in)
		fake.Step()
		if q.For(in).Value.Data.Size() != size || fake.Terminations != want {
			t.Errorf("%d bytes: %d come back, and the worker was ended %d times", size, q.For(in).Value.Data.Size(), fake.Terminations)
		}
	}
}
