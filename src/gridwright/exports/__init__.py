"""Whole models for other solvers, written from the lowered form of each constraint."""
