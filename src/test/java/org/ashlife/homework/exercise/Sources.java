package org.ashlife.homework.exercise;

/**
 * Students' programs for the task judge, in each language.
 *
 * @param highLife whether a cell is born with six neighbours too
 * @param wraps whether the edges do
 */
public record Sources(boolean highLife, boolean wraps) {

    public static final Sources RIGHT = new Sources(true, true);

    /** What they are written for. */
    public static final String EXERCISE = """
            {
              "format": "ashlife-exercise",
              "version": 1,
              "task": "judge",
              "title": "HighLife on a torus",
              "rule": "B36/S23",
              "edges": "wrapped",
              "cells": ".#",
              "tests": 4,
              "seconds": 20,
              "points": 10,
              "seed": 7
            }
            """;

    private static final String STEP = """
            for (int y = 0; y < rows; y++)
                for (int x = 0; x < columns; x++) {
                    int count = 0;
                    for (int i = 0; i < 9; i++) {
                        int r = y + i / 3 - 1, c = x + i % 3 - 1;
                        if (i != 4 && (WRAPS == 1 || (r >= 0 && r < rows && c >= 0 && c < columns)))
                            count += board[(r + rows) % rows][(c + columns) % columns] == '#' ? 1 : 0;
                    }
                    next[y][x] = count == 3 || count == (board[y][x] == '#' ? 2 : BORN) ? '#' : '.';
                }
            """;

    public String c() {
        return filled("""
                #include <stdio.h>
                #include <string.h>
                char board[100][101], next[100][101];
                int main(void) {
                    int rows, columns, left;
                    scanf("%d %d %d", &rows, &columns, &left);
                    for (int y = 0; y < rows; y++) scanf("%s", board[y]);
                    while (left--) {
                STEP
                        memcpy(board, next, sizeof board);
                    }
                    for (int y = 0; y < rows; y++) puts(board[y]);
                }
                """);
    }

    public String cpp() {
        return filled("""
                #include <iostream>
                #include <string>
                #include <vector>
                int main() {
                    int rows, columns, left;
                    std::cin >> rows >> columns >> left;
                    std::vector<std::string> board(rows);
                    for (auto &row : board) std::cin >> row;
                    while (left--) {
                        auto next = board;
                STEP
                        board = next;
                    }
                    for (auto &row : board) std::cout << row << "\\n";
                }
                """);
    }

    public String java() {
        return filled("""
                package escola.vida;
                public class Jogo {
                    // void main() { is not here, and neither is a geração.
                    public static void main(String[] arguments) {
                        var in = new java.util.Scanner(System.in);
                        int rows = in.nextInt(), columns = in.nextInt(), left = in.nextInt();
                        char[][] board = new char[rows][];
                        for (int y = 0; y < rows; y++) board[y] = in.next().toCharArray();
                        while (left-- > 0) {
                            char[][] next = new char[rows][columns];
                STEP
                            board = next;
                        }
                        for (char[] row : board) System.out.println(row);
                    }
                }
                """);
    }

    public String python() {
        return filled("""
                from collections import Counter
                rows, columns, left = map(int, input().split())
                live = {(y, x) for y in range(rows) for x, cell in enumerate(input()) if cell == "#"}
                for _ in range(left):
                    around = [(y + i // 3 - 1, x + i % 3 - 1) for y, x in live for i in range(9) if i != 4]
                    counts = Counter((y % rows, x % columns) for y, x in around if WRAPS or 0 <= y < rows and 0 <= x < columns)
                    live = {cell for cell, count in counts.items() if count in (3, 2 if cell in live else BORN)}
                for y in range(rows):
                    print("".join("#" if (y, x) in live else "." for x in range(columns)))
                """);
    }

    private String filled(String source) {
        return source.replace("STEP", STEP).replace("WRAPS", wraps ? "1" : "0").replace("BORN", highLife ? "6" : "3");
    }
}
