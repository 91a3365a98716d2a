import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Runs the class that is named, and notes in ../notes where it is, as notes.rs describes. */
public class JudgeWatch extends Thread {
    private static final int MOST_FRAMES = 100;
    /** A program that has read nothing for this many samples may be stuck. */
    private static final int QUIET_SAMPLES = 50;

    private final Class<?> program;
    private final Thread first = Thread.currentThread();

    private JudgeWatch(Class<?> program) {
        this.program = program;
        setDaemon(true);
    }

    public static void main(String[] arguments) throws Exception {
        Class<?> program = Class.forName(arguments[0], false, JudgeWatch.class.getClassLoader());
        Method main = program.getMethod("main", String[].class);
        main.setAccessible(true);
        JudgeWatch watch = new JudgeWatch(program);
        watch.start();
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (ReflectiveOperationException crash) {
            watch.flushWriters();
            throw crash;
        }
    }

    @Override
    public void run() {
        try (OutputStream notes = new FileOutputStream("../notes", true)) {
            FileInputStream input = new FileInputStream(FileDescriptor.in);
            for (int unread = -1, quiet = 0; ; sleep(2)) {
                quiet = input.available() == unread ? quiet + 1 : 0;
                unread = input.available();
                if (quiet == QUIET_SAMPLES) flushWriters();
                StringBuilder note = new StringBuilder("line ").append(unread);
                StackTraceElement[] frames = worker().getStackTrace();
                for (int at = 0; at < Math.min(frames.length, MOST_FRAMES); at++) {
                    note.append("\t").append(frames[at].getFileName());
                    note.append(':').append(frames[at].getLineNumber());
                }
                notes.write(note.append('\n').toString().getBytes("UTF-8"));
            }
        } catch (IOException | InterruptedException | OutOfMemoryError over) {
            // The samples so far must do.
        }
    }

    /** A program that wants a deep stack works in a thread of its own. */
    private Thread worker() {
        Thread[] threads = new Thread[16];
        Thread latest = first;
        for (int at = 0, count = Thread.enumerate(threads); at < count; at++) {
            Thread thread = threads[at];
            if (!thread.isDaemon() && !thread.getName().equals("DestroyJavaVM")) latest = thread;
        }
        return latest;
    }

    /** Only a writer in a static field can be reached. System.out flushes itself. */
    private void flushWriters() {
        for (Field field : program.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) continue;
            try {
                field.setAccessible(true);
                if (field.get(null) instanceof Flushable) ((Flushable) field.get(null)).flush();
            } catch (IOException | IllegalAccessException unreachable) {
                // What it holds stays unseen.
            }
        }
    }
}
