// Java 25 starts a `main` that Java 11 does not. This fails as Java 11 would, and else does nothing.
class StartAsJava11 {
    public static void main(java.lang.String[] arguments) {
        try {
            java.lang.Class<?> main = java.lang.Class.forName("Main", false, ClassLoader.getSystemClassLoader());
            java.lang.reflect.Method method = main.getMethod("main", java.lang.String[].class);
            if (java.lang.reflect.Modifier.isStatic(method.getModifiers())) {
                return;
            }
        } catch (ClassNotFoundException | LinkageError everyJavaSaysSo) {
            return;
        } catch (NoSuchMethodException notThere) {
            // The message is the same.
        }
        java.lang.System.err.println("Error: Java 11 finds no way to start Main, please define the main method as:");
        java.lang.System.err.println("   public static void main(String[] args)");
        java.lang.System.exit(1);
    }
}
