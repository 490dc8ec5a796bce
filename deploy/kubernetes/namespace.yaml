apiVersion: v1
kind: Namespace
metadata:
  name: little-forty
  labels:
    pod-security.kubernetes.io/enforce: restricted
