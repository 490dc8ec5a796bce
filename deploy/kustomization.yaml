# `kubectl apply -k deploy`. It stands here so that it can read the same files as Compose.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: little-forty
resources:
  - kubernetes/namespace.yaml
  - kubernetes/redis.yaml
  - kubernetes/api.yaml
  - kubernetes/worker.yaml
  - kubernetes/nginx.yaml
images:
  - name: little-forty
    newName: registry.example.com/little-forty
    newTag: 2.0.0
configMapGenerator:
  - name: nginx
    files: [nginx.conf, kubernetes/upstream.conf]
  - name: redis
    files: [redis.conf]
secretGenerator:
  - name: settings
    envs: [.env]
    # Otherwise a change to any setting would restart Redis too.
    options:
      disableNameSuffixHash: true
