package org.ashlife.base;

/** The system that Ashlife runs on, where habits differ. */
public enum OperatingSystem {
    WINDOWS,
    MAC,
    LINUX;

    public static OperatingSystem current() {
        String name = System.getProperty("os.name");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MAC : LINUX;
    }
}
